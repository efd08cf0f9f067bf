# Defence alone: hard to hack, hard to jam, and able to throw an intruder out unaided.
use: far-trader
name: Hardened Trader
note: An electronic-warfare refit of ewar's own design, on an approximate far trader.
electronics: Advanced
computer: {model: 4, software: [Security/3, ICE/2, Evade/2, Jump Control/2]}
turrets: [[beam laser, sandcaster], [sandcaster, datacaster]]
ammunition: {sand: 40}
