## Set-ups

error-game = There is no game called “{ $given }”. Choose from: { $allowed }.
error-preset = There is no preset called “{ $given }”. Choose from: { $allowed }.
error-players = The number of players in { $preset } cannot be { $given }. It can be: { $allowed }.
error-players-uneven = { $given } cannot play: 36 cards do not deal out evenly to them in threes. Players can number: { $allowed }.
error-first = The first to play must be a seat from 0 to { $high }, not “{ $given }”.
error-seed = The seed must be a whole number, not “{ $given }”.
error-option = There is no option called “{ $given }”. Choose from: { $allowed }.
error-option-switch = The option { $option } takes yes or no, not “{ $given }”.
error-option-range = The option { $option } takes a number from { $low } to { $high }, not “{ $given }”.
error-option-value = The option { $option } does not take “{ $given }”. Choose from: { $allowed }.
error-option-fixed = The option { $option } cannot be changed in { $preset }.
error-seat-kind = There is no kind of seat called “{ $given }”. Choose from: { $allowed }.
error-seat-name = The name “{ $given }” will not do: it must be text, of { $high } letters at most.

## The command line

error-command = There is no command called “{ $given }”. Choose from: { $allowed }.
error-needs-game = The game is missing. For example: play escoba.
error-needs-file = The file of the match is missing.
error-extra = “{ $given }” is one word too many. --help shows the usage.
error-flag = There is no option called “{ $given }”. --help lists them.
error-flag-value = The option { $flag } lacks its value, or takes none.
error-flag-number = The option { $flag } takes a whole number, not “{ $given }”.
error-flag-needs-play = The option { $flag } works only with the play command.
error-option-form = An option is written NAME=VALUE, not “{ $given }”.
error-transcript = The transcript cannot be written to { $file }. { $cause }
error-replay = Cannot open { $file }. { $cause }

## Files

error-file-large = The file is too large: it is over { $megabytes } megabytes.
error-file-empty = The file is empty.
error-file-binary = The file is not text.
error-file-deep = The file is nested too deeply.
error-file-truncated = The file is cut short: its end is missing.
error-file-syntax = The file has a typing mistake on line { $line }.
error-file-fault = Something unexpected went wrong while opening it. The details are in { $log }.
error-record-shape = The file is not one of Sobremesa's.
error-record-field = The field “{ $field }” is missing or malformed.
error-record-newer = The file comes from a newer version of Sobremesa (format { $given }).
error-record-move = Move number { $number } is against the rules.
error-chance = Roll or shuffle number { $number } does not fit this match.
error-disk-full = The disk is full.
error-disk-denied = Permission is denied, or the folder is read-only.
error-disk-missing = There is no such file or folder.
error-disk-not-folder = There is a file where a folder should be, or the other way round.
error-disk-other = The system says: { $reason }.
