# Keeps a victim off the air: one operator jams the distress call while the other breaks locks.
use: corsair
name: Jamming Corsair
note: An electronic-warfare refit of ewar's own design, on an approximate corsair.
electronics: Very Advanced       # DM +2, against a merchant's -2
add:
  turrets: [[datacaster, datacaster]]
