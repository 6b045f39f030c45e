page_saving_trouble = Não foi salvo: { $trouble ->
    [full] este navegador está sem espaço
   *[closed] não é possível abrir o armazenamento deste navegador
}. Se você não exportar, o trabalho recente se perde ao fechar esta aba.
page_saving_export = Exportar
page_saving_again = Agora está tudo salvo.
page_saving_not_saved = Não foi possível salvar. Deixe esta aba aberta para terminar.
page_saving_import_undone = Nada foi importado: este navegador { $trouble ->
    [full] não tem espaço para esse arquivo
   *[closed] não conseguiu salvar
}. O que havia aqui continua igual.

page_saving_safari_prints = O Safari só imprime o cabeçalho de um teste longo na primeira página e,
    antes da versão 18.2, usa margens próprias.

page_saving_wait = Um momento
