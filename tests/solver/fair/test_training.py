import pytest

from solver.fair.weights import Skill
from tools.train import __main__ as trainer


def test_training_that_is_stopped_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "GAMES_A_ROUND", 3)
    monkeypatch.setattr(trainer, "ROUNDS_REMEMBERED", 2)
    straight = trainer.train(1, Skill.LIMITED, tmp_path / "straight", rounds=5, seed=0)

    def stop_after_four(text, **_):
        if text.startswith("Round 4"):
            raise KeyboardInterrupt

    monkeypatch.setattr("builtins.print", stop_after_four)
    with pytest.raises(KeyboardInterrupt):
        trainer.train(1, Skill.LIMITED, tmp_path / "stopped", rounds=5, seed=0)
    assert trainer.train(1, Skill.LIMITED, tmp_path / "stopped", rounds=5, seed=0) == straight
    assert any(straight)
