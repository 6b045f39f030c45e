page_request_unknown = Esta página não sabe fazer “{ $name }”.
page_request_wrong = Não foi possível entender: { $cause }.
page_request_no_game = Não há nenhum jogo em andamento.
page_request_no_list = essa lista não está guardada neste navegador
page_request_reader_failed = Não foi possível ler este arquivo: está danificado ou demora demais.
    Salve-o em outro formato ou cole o texto.
page_request_not_arrived = Esta parte do Guesswork não carregou. Confira a conexão e recarregue a
    página.
