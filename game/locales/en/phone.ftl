## At the computer

phone-aim-camera = With your phone on this same Wi-Fi, point its camera at the square with the QR code.
# The figures come one by one, and each comma is a pause.
phone-way-in =
    With no camera, type this in the phone's browser: { $ip }, colon, { $port }. It will ask for the code: { $code }.{ $reachable ->
        [0] { " " }Mind that this address works only on this computer.
       *[1] { "" }
    }
phone-dot = { ", dot, " }
phone-repeat = Repeat the address and code for phones
phone-other-address = Try another address
phone-links = Connect a phone
phone-may-come-later = The missing phones can join later.
phone-nobody-yet = No phone has joined yet. If they cannot, choose "If a phone cannot join".
phone-troubles = If a phone cannot join
phone-troubles-text =
    Check that the phone is on the same Wi-Fi as this computer, and not on mobile data or a VPN.
    Guest networks keep devices from seeing each other: connect to the main network.
    If this computer has a firewall, it must let Sobremesa take connections from the home network.
    { $addresses ->
        [1] If this computer has just changed network, wait a few seconds and point at the new square.
       *[other] This computer has { $addresses } addresses. Choose "Try another address", and the square will change.
    }
    If the browser searches for the address instead of opening it, type http, a colon and two slashes before it.
    If it warns that the page is not secure, go ahead: it is not encrypted, which is why it is only for a home network.
phone-news-waiting = { $name }'s phone is back. You can give it its seat again from the menu, with { $key }.
phone-waiting-for = It is { $name }'s turn, but their phone is not connected. The menu has choices, with { $key }.
phone-give-to-computer = Seat { $name } here, without the phone
phone-lend-question = { $name }'s { $pieces } stay secret. How will they play?
phone-lend-ears = By ear, on the headphones
phone-lend-eyes = By eye, with their { $pieces } on the screen only at their turn
phone-give-back = Give { $name }'s seat back to their phone
phone-lent = { $name } now plays at this computer.
phone-given-back = { $name } plays on their phone again.

## On the phone

phone-door-code-needed = Type the code that the computer gives.
phone-door-code-wrong = That is not the code.
phone-door-wait = There have been too many wrong codes. Try again in { $seconds } seconds.
phone-door-who =
    { $count ->
        [0] What is your name?
       *[other] Who are you?
    }
phone-door-asking = One moment: somebody at the computer must say that it is you.
phone-door-denied = The answer at the computer was no. Who are you?
phone-door-full = This table has no room for anybody else now.
phone-door-removed = At the computer, this phone has been taken off the table. To come back, type the code.
phone-door-replaced = You are playing in another tab or on another device.
phone-door-closed = The table has closed. If the match is continued, you will be back in your seat with nothing to do.
phone-wait = You have seat { $number }. The match is started at the computer.
phone-is-lent = Your seat is being played at the computer. Ask there to have it back.
phone-table-held = The table is waiting for somebody at the computer.
phone-again = To play another, choose that at the computer.
phone-missed = While you were away:
phone-stale = The table had changed, so that tap did not count.
phone-history = History, latest first
phone-last-count = Last count
# What a screen reader gets for a group of pieces: its name, and then the pieces or their number.
phone-zone = { $label }: { $contents }
phone-label-scores = Players and scores
phone-label-match = The match
phone-label-news = What has happened
phone-label-table = On the table
phone-label-hand = Your hand
phone-label-moves = Your moves
phone-label-more = More
phone-label-close = Close
phone-label-language = Language
phone-label-sound = Sound
phone-label-code = Code
phone-label-enter = Join
phone-label-name = Your name
phone-label-rename = Use this name
phone-label-remark = A line for the table
phone-label-say = Say it
phone-label-offline = No connection to the table. Still trying.
phone-label-here = Play here
phone-label-advised = advised
