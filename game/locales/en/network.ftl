## Creating

network-ask-name = What is your name? The others will know you by it.
network-which-game = What will you play?
network-open = Open the table
network-room = Waiting room
network-way-in = Code and address
network-firewall = Windows' firewall
network-firewall-advice =
    { $phones ->
        [1] Nobody has joined yet. If they cannot, choose "If a phone cannot join" or "Windows' firewall".
       *[0] Nobody has joined yet. If they cannot, choose "Windows' firewall".
    }
network-firewall-steps =
    The firewall's question may still be open. Look for it with Alt plus Tab, and choose "Allow".
    If it was cancelled, Windows blocks the game and does not ask again. Mending that takes an administrator's account.
    Press Windows plus R, type wf.msc (W, F, dot, M, S, C) and press Enter.
    Arrow down to "Inbound Rules", and Tab to the list.
    Type Sobremesa to reach its rule, press Delete and confirm. Repeat until none is left: there are usually two.
    Close the game and open the table again. When Windows asks, tick private networks and choose "Allow".
    Your Wi-Fi must be a private network. Press Windows plus I, and look under "Network and internet", "Properties".
network-code = Code: { $code }
network-code-and-address = Code to get in: { $code }. Address: { $address }.
network-taken = { $taken } of { $total } seated
network-bots-fill = The computer will take the free seats.
network-place =
    { $state ->
        [free] free
        [bot] the computer
        [away] { $name }, not connected
       *[here] { $name }
    }
network-hidden = I cannot announce the table on this network: the others will have to type its address.
network-open-hands = The hands are played open.
network-remove-question = Free { $name }'s seat?
network-close-question = Close the table?

## Joining

network-nearby = Tables nearby
network-searching = Looking for tables. There are none yet.
network-cannot-search = I cannot look for tables on this network.
network-summary =
    { $started ->
        [1] { $nick }, { $game }, already started
       *[0] { $nick }, { $game }, { $taken } of { $total }
    }
network-other-version = { $nick }, with another version of Sobremesa
network-table-found = There is a table: { $table }.
network-table-gone = A table has closed: { $table }.
network-type-address = Type an address
network-ask-address = What is the table's address?
network-address = Address: { $address }.
network-join = Join
network-ask-code = What is the table's code? Whoever opened it knows.
network-connecting = Connecting
network-calling = Calling { $address }
network-seated = You have seat { $number }.
network-waiting = Waiting for the match to start
network-leave = Leave the table
network-seat-is-kept = Your seat is kept: to come back, join again.
network-host-saves = The match saves itself on the computer that opened the table.
network-stay = Wait for another match
network-stay-help = It will start by itself, if whoever opened the table chooses to play again.

## Comings and goings

network-arrived = { $name } arrives: { $count }.
network-left = { $name } leaves: { $count }.
network-returned = { $name } is back.
network-turned-away =
    { $side ->
        [newer] Somebody has tried to join with a newer version of Sobremesa. Update yours to play together.
       *[older] Somebody has tried to join with an older version of Sobremesa. They need to update it.
    }
network-stand-in = The computer plays for { $name } until they are back.
network-seat-a-bot = Let the computer play for { $name }
network-waiting-for = It is { $name }'s turn, but they are not connected.
network-expected = The table is open, and waiting for { $names } to come back.
network-lost = No connection to the table. I am still trying.
network-back = The connection is back.
network-adjourned = Whoever opened the table has saved the match and left. If they resume it, you will be back in your seat by yourself.
network-set-back = The connection is back. The last move was not saved, and must be played again.
network-another = Another match has started at your table.
network-your-turn = It is your turn at the table.
