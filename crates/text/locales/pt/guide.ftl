guide_set = 1. Passe a tarefa
guide_set_words = Escolha “{ page_homework_set }”. Abra ou cole a sua lista de palavras, ou use um
    pacote, e marque as palavras que quiser. Só pontua quem acerta na primeira tentativa.
guide_set_send = Depois, copie o link, mostre o código QR no projetor ou salve o arquivo. Ninguém
    precisa de conta, e cada aluno vê a tarefa no seu próprio idioma.
guide_set_file = Se você abriu o Guesswork do seu computador, e não de um site, envie o arquivo.
    Celulares e Chromebooks escolares costumam recusar esses arquivos; para eles, use um link.
guide_do = 2. Os alunos fazem
guide_do_start = Cada aluno digita o nome e começa. É possível parar e continuar depois no mesmo
    aparelho. No fim, recebe a pontuação, além de um código QR e um link para entregar.
guide_do_shared = Em um computador de uso comum, cada aluno recebe um número secreto e aperta
    “{ page_homework_next_pupil }” ao terminar. Ninguém mais consegue abrir a sua tarefa.
guide_back = 3. Recolha os resultados
guide_back_collect = Passe pelas mesas com a câmera do celular ou abra os links que os alunos
    enviarem. Ou escolha “{ page_homework_results }” e cole e-mails inteiros. Um resultado repetido
    só conta uma vez.
guide_back_read = Você vê a pontuação de cada aluno e as palavras que a turma mais errou.
    “{ page_homework_set_missed }” cria a próxima tarefa.
guide_term = A turma ao longo do período letivo
guide_term_register = Aperte “{ page_homework_add_class }” e cole os nomes. Assim você vê quem não
    entregou e acompanha cada aluno, semana a semana. Escolha um nome para uni-lo a outro.
guide_term_kept = Os resultados ficam neste navegador até você os excluir. Para levá-los a outro
    aparelho, faça uma exportação.
guide_trust = Em que você pode confiar
guide_trust_about = As respostas estão no link: use estas tarefas para praticar e faça no papel as
    avaliações que valem nota. Quem tiver o código de um aluno pode ver o nome e os erros dele.
