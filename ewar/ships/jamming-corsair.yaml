# A refit that keeps a victim off the air. Two operators can try to jam each distress call.
use: corsair
name: Jamming Corsair
note: An electronic-warfare refit of ewar's own design, on an approximate corsair.
electronics: Very Advanced       # DM +2, against a merchant's -2
add:
  turrets: [[datacaster, datacaster]]
