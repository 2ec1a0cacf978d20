progress-begins = Un momento. { $key } per interrompere.
progress-share = { $percent } per cento.
progress-shown = { $percent }%
