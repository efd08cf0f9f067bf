"""Every table and figure of the rules, which `house_rules` amends."""
