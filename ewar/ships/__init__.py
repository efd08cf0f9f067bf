"""The bundled library of ships, rigs and encounters."""
