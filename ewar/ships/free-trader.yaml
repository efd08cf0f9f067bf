# The mortgaged tramp that many parties start with. Both hardpoints are empty.
name: Free Trader
note: >-
  An approximation, not the published design, which is in no SRD. Check it against your book.
  Its armour is the Merchant Trader's, and its software and crew are assumed.
tons: 200
armour: 2
thrust: 1
jump: 1
electronics: Basic Civilian
computer:
  model: 1
  software: [Jump Control/1]
crew: {skill: 1}
