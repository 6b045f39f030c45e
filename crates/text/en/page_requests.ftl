## Requests that cannot be met

page_request_unknown = This page cannot do “{ $name }”.
page_request_wrong = That was not understood: { $cause }.
page_request_no_game = No game is in play.
page_request_no_list = this browser keeps no such list
