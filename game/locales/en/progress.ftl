progress-begins = One moment. { $key } cancels.
progress-share = { $percent } per cent.
progress-shown = { $percent }%
