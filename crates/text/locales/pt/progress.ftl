progress_review_empty = Nada para rever. As palavras que você errar vão aparecer aqui.
progress_review_next = Nada para rever agora. A próxima palavra volta { $days ->
    [1] amanhã, { $date }.
   *[other] daqui a { $days } dias, em { $date }.
}
progress_review_due = Ainda há { $count ->
    [one] { $count } palavra
   *[other] { $count } palavras
} para rever: faça outra revisão quando quiser.
progress_nothing_due = Nada para rever
progress_due = { $count ->
    [one] { $count } palavra para rever
   *[other] { $count } palavras para rever
}
progress_outlook_none = Faça uma lição, e as palavras voltam pouco antes de você as esquecer.
progress_outlook_next = A próxima palavra volta { $days ->
    [1] amanhã, { $date }.
   *[other] daqui a { $days } dias, em { $date }.
}
progress_outlook_due = Cada uma que você acerta demora mais para voltar.
progress_opening = { STRESS($headline) }. { $outlook }

progress_other_words = Outras palavras
progress_counts = { $new ->
    [0] { $new } novas
    [one] { $new } nova
   *[other] { $new } novas
}, { $learning } em curso, { $known } que você já sabe
progress_list = { $name }: { $counts }.
progress_section = Seção { $name }: { $counts }.
progress_column_known = já sei
progress_column_learning = em curso
progress_column_new = novas
progress_key = █ já sei ▒ em curso · novas

progress_week_heading = Para rever nos próximos sete dias
progress_week = Palavras para rever nos próximos sete dias: { $days }.
progress_week_day = { $day } { $count }
progress_today = Hoje
progress_weekday = { $number ->
    [1] Segunda
    [2] Terça
    [3] Quarta
    [4] Quinta
    [5] Sexta
    [6] Sábado
   *[7] Domingo
}
progress_weekday_short = { $number ->
    [1] Seg
    [2] Ter
    [3] Qua
    [4] Qui
    [5] Sex
    [6] Sáb
   *[7] Dom
}

progress_hardest_heading = Palavras mais difíceis
progress_hard_word = Palavra difícil: { $word }, { $misses }.
progress_misses = { $count ->
    [one] { $count } erro
   *[other] { $count } erros
}
progress_misses_typed = { $count ->
    [one] { $count } erro
   *[other] { $count } erros
}; você digitou { $typed }
