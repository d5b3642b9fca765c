import subprocess
import sys


def run(body):
    head = "import os, signal\nfrom lastro_deploy.stopping import StopRequest\nstop = StopRequest()"
    done = subprocess.run([sys.executable, "-c", f"{head}\n{body}"], capture_output=True, text=True)
    return done.stdout, done.stderr.splitlines()[-1:]


def test_a_signal_waits_for_the_next_pause():
    body = "signal.raise_signal(signal.SIGTERM); print('went on'); stop.pause(0); print('lost')"

    assert run(body) == ("went on\n", ["KeyboardInterrupt"])


def test_a_long_step_is_interrupted_at_once():
    body = "with stop.interrupting(): signal.raise_signal(signal.SIGTERM); print('went on')"

    assert run(body) == ("", ["KeyboardInterrupt"])


def test_an_interruption_that_a_fork_hook_swallows_still_stops():
    body = """
os.register_at_fork(before=lambda: signal.raise_signal(signal.SIGTERM))
with stop.interrupting():
    os.fork() or os._exit(0)
print('swallowed'); stop.pause(0); print('lost')
"""

    assert run(body) == ("swallowed\n", ["KeyboardInterrupt"])
