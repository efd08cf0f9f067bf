"""The Combat phase: guns, missiles, reactions and boarding."""
