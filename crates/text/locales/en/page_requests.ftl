## Requests that cannot be met

page_request_unknown = This page cannot do “{ $name }”.
page_request_wrong = That was not understood: { $cause }.
page_request_no_game = No game is in play.
page_request_no_list = this browser keeps no such list
page_request_reader_failed =
    This file could not be read: it is damaged, or takes too long. Save it in another format, or paste its text.
page_request_not_arrived = This part of Guesswork did not arrive. Check the connection, and reload.
