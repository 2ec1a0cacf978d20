progress-begins = Un momento. { $key } para dejarlo.
progress-share = { $percent } por ciento.
progress-shown = { $percent } %
