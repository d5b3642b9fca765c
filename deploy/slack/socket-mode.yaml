# The Slack app for Socket Mode, which needs no public address. See docs/slack.md.
display_information:
  name: Lastro
  description: Pergunta aos gestores o que os médicos querem saber, e aprende com a resposta.
features:
  bot_user:
    display_name: Lastro
oauth_config:
  scopes:
    bot:
      - chat:write
      - channels:history # for a private channel: groups:history
settings:
  event_subscriptions:
    bot_events:
      - message.channels # for a private channel: message.groups
  interactivity: # buttons, and the form that edits an answer; neither needs a scope
    is_enabled: true
  socket_mode_enabled: true
  org_deploy_enabled: false
  token_rotation_enabled: false
