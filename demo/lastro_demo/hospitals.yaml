# Invented hospitals. They come with no facts: learning those is the demonstration.
- name: Hospital Jequitibá
  aliases: [Jequitibá, HJQ]
- name: Hospital Maré Mansa
  aliases: [Maré Mansa, HMM]
- name: Santa Casa de Pedra Lisa
  aliases: [Pedra Lisa]
- name: Hospital Três Riachos - Unidade Leste
  aliases: [Três Riachos Leste]
- name: Hospital Três Riachos - Unidade Oeste
  aliases: [Três Riachos Oeste]
- name: UPA Campo das Garças
  aliases: [Campo das Garças, UPA das Garças]
