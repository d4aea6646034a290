"""All that knows of earlier versions. Each step turns a save of one version into the next's.

A step takes data and gives data. It leaves out what it cannot read, and notes that as damage.
"""

from game.storage.damage import Damage
from game.storage.forms import VERSION, Data
from game.storage.upgrades import version1, version2, version3

_STEP_FROM = {1: version1.upgraded, 2: version2.upgraded, 3: version3.upgraded}


def upgraded(save: Data, damage: Damage) -> Data:
    for version in range(max(save["version"], 1), VERSION):
        save = _STEP_FROM[version](save, damage) | {"version": version + 1}
    return save
