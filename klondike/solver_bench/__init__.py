"""`klondike bench`: measures the solver on the labelled deals."""
