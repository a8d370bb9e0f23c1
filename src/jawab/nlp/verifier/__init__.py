"""The verifier: the shipped duplicate-question CNN, which detects that a message contradicts or narrows a question."""
