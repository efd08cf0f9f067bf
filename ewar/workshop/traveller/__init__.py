"""Jobs under the Traveller and datacaster rules."""
