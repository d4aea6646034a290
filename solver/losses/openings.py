"""Which cards of a Draw 3 stock can ever come up, judged generously for the sake of proofs."""

from solver.model import Model


class Openings(dict[int, int]):
    """From the stock cards that are able to leave to the stock cards that may then be played.

    A card that is not playable at the start comes up only once the card after it has left, or
    enough cards before it have left to make it a third card. Two are always enough.
    """

    def __init__(self, model: Model, stock: int, waste: int) -> None:
        self._cards = [card for card in model.order if card & stock]
        self._at_start = stock if model.draw == 1 else model.playable(stock, waste)

    def __missing__(self, leaving: int) -> int:
        opened = self._at_start
        gone = before = 0
        for place, card in enumerate(self._cards, 1):
            if gone >= place % 3:
                opened |= card
            if card & leaving:
                gone += 1
                opened |= before
            before = card
        self[leaving] = opened
        return opened

    def keys_to(self, closed: int) -> int:
        """The cards whose leaving may help to open one of these."""
        for index in range(len(self._cards) - 1, -1, -1):
            if self._cards[index] & closed:
                return sum(self._cards[: index + 2])
        return 0
