import os
import signal

from lastro_deploy.folders import DataFolder
from lastro_deploy.processes import Child
from lastro_deploy.supervisor import restart_delay


class Sleeper(Child):
    def start(self):
        self._spawn(["sleep", "60"])


def test_the_delay_doubles_up_to_a_limit_while_a_process_keeps_ending():
    delays = [0]
    for _ in range(8):
        delays.append(restart_delay(delays[-1], ran_for=1))
    assert delays[1:] == [0.25, 0.5, 1, 2, 4, 8, 10, 10]


def test_a_steady_run_resets_the_delay():
    assert restart_delay(10, ran_for=60) == 0.25


def test_a_process_left_by_an_earlier_run_is_ended_before_the_next_starts(tmp_path):
    earlier, later = (Sleeper("sleeper", DataFolder(tmp_path)) for _ in range(2))
    earlier.start()
    later.start()
    later.stop()
    earlier.wait_stopped()
    assert earlier.exit_code == -signal.SIGKILL


def test_a_process_that_merely_reuses_a_recorded_id_is_left_alone(tmp_path):
    bystander, child = (Sleeper(name, DataFolder(tmp_path)) for name in ("bystander", "child"))
    bystander.start()
    child.folder.pid_file("child").write_text(str(bystander.pid))
    child.end_leftovers()
    os.kill(bystander.pid, signal.SIGTERM)
    bystander.wait_stopped()
    assert bystander.exit_code == -signal.SIGTERM
