lesson_task_learn = Ich zeige dir jedes neue Wort in kleinen Schritten. Dann schreibst du es aus dem
    Kopf.
lesson_task_recall = Schreib jedes Wort aus dem Kopf.
lesson_task_spell = Du hörst oder siehst ein Wort und schreibst es dann.
lesson_task_hangman = Finde jedes Wort, Buchstabe für Buchstabe.
lesson_rule_repeats = Hast du ein Wort falsch, kommt es wieder, bis du es kannst. Weißt du es, macht
    es jedes Mal länger Pause.
lesson_rule_test = Ein Test: Jedes Wort kommt einmal.
lesson_rule_test_verdicts = Was richtig war, siehst du am Ende.
lesson_rule_strict = Großschreibung, Akzente und Artikel zählen.
lesson_rule_strict_hangman = Akzente zählen, also deckt e kein é auf.
lesson_rule_practice = Das ist nur eine Übung: Sie folgt deinem Lernplan nicht und ändert ihn nicht.

lesson_help_know = überspringt die Lernschritte für ein Wort, das du schon kannst.
lesson_help_mute = schaltet das Vorlesen aus oder wieder ein.
lesson_help_right = lässt auch deine Antwort gelten, jetzt und in Zukunft.
lesson_help_typo = heißt: Du wusstest es und hast dich nur vertippt.
lesson_help_forget = nimmt das Wort aus deinem Lernplan.
lesson_help_hint = macht aus dem Wort eine Runde Galgenraten.
lesson_help_say = liest das Wort noch mal vor.
lesson_help_look = zeigt ein Wort, das du nicht hören kannst.
lesson_help_solve = rät das ganze Wort. Ein falsches kostet ein Leben.
lesson_help_clue = wiederholt den Hinweis.
lesson_help_letter = zeigt einen Buchstaben. Das Wort zählt dann als Fehler.
lesson_help_new = gibt das Wort auf.
lesson_help_help = zeigt diese Hilfe noch mal.
lesson_help_quit = beendet die Lektion, genau wie Strg-D. Keine Antwort geht verloren.
    .page = schließt die Lektion. Keine Antwort geht verloren.

lesson_key_accept = stimmt
lesson_key_again = noch mal
lesson_key_know = kann ich
lesson_key_pass = weiß nicht
lesson_key_reveal = zeigen
lesson_key_skip = auslassen
lesson_key_word = WORT

lesson_heading = Wort { $number } von { $total }
lesson_heading_again = Wort { $number } von { $total }, noch mal
lesson_caption = { $list } · { $section }
lesson_new = Neu
lesson_clue = Hinweis: { $clue }
lesson_note = Notiz: { $note }
lesson_spell = Schreib: { $word }
lesson_instruction_heard = Schreib das Wort, das du hörst.
lesson_instruction_shown = Schau genau hin. Gleich ist es weg.
lesson_instruction_covered = Jetzt schreib es aus dem Kopf.
lesson_instruction_forms = Nenn { $count } Formen, der Reihe nach.
lesson_prompt_answer = Deine Antwort
lesson_prompt_retry = Noch einmal
lesson_prompt_copy = Schreib es ab
lesson_prompt_cover = Abdecken mit Enter
lesson_prompt_go_on = Weiter mit Enter

lesson_new_word = Neues Wort: { $word }
lesson_meaning = Bedeutung: { $clue }
lesson_reading = So liest man es: { $reading }
lesson_labelled_form = { $label }: { $form }
lesson_choose_for = Wähle das Wort für: { $clue }
lesson_choice = { $number }. { $word }
lesson_build_for = { $has_clue ->
    [yes] Bau das Wort für: { $clue }
   *[no] Bau eins deiner neuen Wörter.
}
lesson_letters = Buchstaben: { $letters }
lesson_clue_and_sentence = { $clue } · { $sentence }
lesson_instruction_choose = Welches Wort ist es?
lesson_instruction_build = Setz es richtig zusammen.
lesson_prompt_choose = Die Nummer
lesson_prompt_build = Das Wort
lesson_choose_one = Gib eine Nummer von 1 bis { $count } oder das Wort ein.
lesson_step_passed = Ja: { STRESS($word) }
lesson_step_missed = Richtig ist { STRESS($word) }. Macht nichts, wir üben es noch mal.
lesson_hint_when_met = Das Wort steht schon da. Schau es dir gut an und mach weiter.
lesson_know_refused = Dieses Wort wird schon abgefragt.
lesson_muted = { $is_muted ->
    [yes] Ich lese nur noch vor, wenn du es möchtest.
   *[no] Ich lese die Wörter wieder vor.
}

lesson_verdict = { STRESS($verdict) } { $details }
lesson_word_with_reading = { $word } ({ $reading })
lesson_correct = Richtig: { STRESS($word) }
lesson_correct_with_note = Richtig: { STRESS($word) } ({ $note })
lesson_nearly = Fast: { $slip }.
lesson_another_word = Gute Idee: { $typed } passt auch, aber ich meine ein anderes Wort.
lesson_word_was = Das Wort war { $word }.
lesson_you_typed = Du hast { $typed } geschrieben.
lesson_if_you_knew = Wenn du es wusstest, gib /right oder /typo ein.
    .page = Wenn du es wusstest, drück „Stimmt doch“ oder „Vertippt“.
lesson_copied = Genau. Das Wort kommt noch mal dran.
lesson_copy_nearly = Nicht ganz: { $slip }.
lesson_copy_wrong = Noch nicht. Schreib { $word } oder lass es mit /new aus.
    .page = Noch nicht. Schreib { $word } oder drück „Auslassen“.

lesson_row_typed = Dein Wort
lesson_row_answer = Richtig
lesson_fault_wrong = { $space ->
    [typed] Falsch: Statt des Leerzeichens kommt „{ $answer }“.
    [answer] Falsch: Statt „{ $typed }“ kommt ein Leerzeichen.
   *[neither] Falsch: Statt „{ $typed }“ kommt „{ $answer }“.
}
lesson_fault_wrong_first = { $space ->
    [typed] Falsch: Am Anfang kommt „{ $answer }“, kein Leerzeichen.
    [answer] Falsch: Am Anfang kommt ein Leerzeichen, nicht „{ $typed }“.
   *[neither] Falsch: Am Anfang kommt „{ $answer }“, nicht „{ $typed }“.
}
lesson_fault_wrong_after = { $space ->
    [typed] Falsch: Nach „{ $before }“ kommt „{ $answer }“, kein Leerzeichen.
    [answer] Falsch: Nach „{ $before }“ kommt ein Leerzeichen, nicht „{ $typed }“.
   *[neither] Falsch: Nach „{ $before }“ kommt „{ $answer }“, nicht „{ $typed }“.
}
lesson_fault_missing_first = Es fehlt: „{ $answer }“ am Anfang.
lesson_fault_missing_after = { $space ->
    [answer] Es fehlt: ein Leerzeichen nach „{ $before }“.
   *[neither] Es fehlt: „{ $answer }“ nach „{ $before }“.
}
lesson_fault_extra_first = Zu viel: „{ $typed }“ am Anfang.
lesson_fault_extra_after = { $space ->
    [typed] Zu viel: ein Leerzeichen nach „{ $before }“.
   *[neither] Zu viel: „{ $typed }“ nach „{ $before }“.
}
lesson_fault_swapped = Vertauscht: Statt „{ $typed }“ kommt „{ $answer }“.

lesson_hint = Finde es Buchstabe für Buchstabe. Es kommt später noch mal dran.
lesson_hint_in_test = Im Test gibt es keine Tipps.
lesson_hint_on_show = Das Wort steht schon da. Schreib es ab, dann geht es weiter.
lesson_look = Ab jetzt zeige ich dir die Wörter.
lesson_look_refused = /look geht nur bei einem Wort, das du hören solltest.
    .page = „Wörter zeigen“ geht nur bei einem Wort, das du hören solltest.
lesson_say_no_voice = Für dieses Wort gibt es hier keine Stimme.
lesson_say_refused = Das würde das Wort verraten.
lesson_overruled = Zählt als richtig.
lesson_accepted = Zählt als richtig. Ab jetzt gilt auch { $typed }.
lesson_overrule_refused = Das geht nur direkt nach einer Antwort, die ich als falsch gewertet habe.
lesson_forgotten = { $word } steht nicht mehr in deinem Lernplan.
lesson_typed_nothing = Du hast nichts eingegeben. Schreib das Wort oder lass es mit /new aus.
    .page = Du hast nichts eingegeben. Schreib das Wort oder drück „Weiß nicht“.
lesson_control_keys = Pfeil-, Funktions- und Steuertasten sind keine Buchstaben.

lesson_gone_heading = Deine Liste hat sich geändert
lesson_gone_word = „{ $word }“
lesson_gone = { $count ->
    [one] { $words } steht nicht mehr in deiner Liste.
   *[other] { $words } stehen nicht mehr in deiner Liste.
}
lesson_gone_and_more = { $more ->
    [one] { $words } und { $more } weiteres Wort stehen nicht mehr in deiner Liste.
   *[other] { $words } und { $more } weitere Wörter stehen nicht mehr in deiner Liste.
}
lesson_gone_prompt = { $count ->
    [one] Soll ich es vergessen? (j/n)
   *[other] Soll ich sie vergessen? (j/n)
}
    .page = { $count ->
        [one] Soll ich es vergessen?
       *[other] Soll ich sie vergessen?
    }
lesson_gone_forgotten = Schon vergessen.
lesson_gone_kept = Bleibt drin. Ich frage nicht noch mal.

lesson_score_none = Du hast kein Wort beantwortet.
lesson_score_all = { $right } von { $asked } richtig. Gut gemacht!
lesson_score = { $nearly ->
    [0] { $right } von { $asked } richtig.
   *[other] { $right } von { $asked } richtig und { $nearly } fast richtig.
}
lesson_test_nearly = Fast: { $word }.
lesson_test_slip = Du hast { $typed } geschrieben: { $slip }.
lesson_to_practise = Wörter zum Üben:
lesson_reminder = { STRESS($word) }: { $clue }
lesson_words_left = { $count ->
    [one] { $count } Wort bleibt fürs nächste Mal.
   *[other] { $count } Wörter bleiben fürs nächste Mal.
}
lesson_nothing_due = Nichts ist fällig.
lesson_learnt = { $count ->
    [one] Du hast { $count } Wort gelernt: { $words }.
   *[other] Du hast { $count } Wörter gelernt: { $words }.
}
lesson_more_wait = { $count ->
    [one] Heute wartet noch { $count } Wort.
   *[other] Heute warten noch { $count } Wörter.
}
lesson_tomorrow = { $count ->
    [one] Morgen kommt { $count } Wort wieder dran.
   *[other] Morgen kommen { $count } Wörter wieder dran.
}
lesson_over = Lektion geschafft
lesson_another = Noch eine Lektion?
lesson_choose_a_list = Wähle zuerst eine Liste oder ein Paket wie first-words.
lesson_none_waiting = Keins dieser Wörter wartet auf eine Lektion.
lesson_come_back_tomorrow = Komm morgen wieder, am { $date }. Dann { $count ->
    [one] wartet { $count } Wort
   *[other] warten { $count } Wörter
} auf dich.
lesson_come_back = Komm in { $days } Tagen wieder, am { $date }. Dann { $count ->
    [one] wartet { $count } Wort
   *[other] warten { $count } Wörter
} auf dich.
