"""What the local models cost, beside PyTorch and an earlier commit."""
