"""The solver's jobs, what their answers have shown, and the gate that keeps Never peek."""
