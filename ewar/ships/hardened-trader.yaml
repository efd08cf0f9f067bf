# A refit for defence alone. It is hard to hack or jam, and its ICE ejects intruders unaided.
use: far-trader
name: Hardened Trader
note: An electronic-warfare refit of ewar's own design, on an approximate far trader.
electronics: Advanced
computer: {model: 4, software: [Security/3, ICE/2, Evade/2, Jump Control/2]}
turrets: [[beam laser, sandcaster], [sandcaster, datacaster]]
ammunition: {sand: 40}
