"""Who chooses: automatic crews, priority lists and scripted orders."""
