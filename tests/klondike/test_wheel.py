import os
import subprocess
import sys
import zipfile

from klondike.site.builder import current_site
from klondike.workspace import ROOT


def test_the_wheel_builds_the_site_from_any_folder_with_no_node(tmp_path):
    pip = [sys.executable, "-m", "pip", "-q"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "installed")
    # -S leaves out every installed package, this clone included.
    command = [sys.executable, "-S", "-m", "klondike", "build", "site"]
    bare = {**os.environ, "PATH": "", "PYTHONPATH": str(tmp_path / "installed")}
    subprocess.run(command, cwd=tmp_path, env=bare, check=True)
    for built in current_site().rglob("*.*"):
        copied = tmp_path / "site" / built.relative_to(current_site())
        assert copied.read_bytes() == built.read_bytes()
