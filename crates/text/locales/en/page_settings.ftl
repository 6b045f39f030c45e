## Settings

page_settings_title = Settings
page_settings_player = Player
page_settings_who = Who is playing?
page_settings_save = Save
page_settings_sound = Sound
page_settings_play_sounds = Play sounds
page_settings_data = Your data
page_settings_data_about =
    Your rounds, lessons, lists and settings, and any homework with pupils’ results, are kept in
    this browser and nowhere else. Export them to be safe, or to move them to another device or the
    terminal. An import adds to what is here.
page_settings_export = Export
page_settings_credits = Credits and licences
page_settings_import = Import
page_settings_rename_about = A second name is a second player. To mend yours and keep your record, press Rename.
page_settings_renamed = You are now called { $name }.
page_settings_playing_as = Playing as { $name }.
page_settings_import_too_big = That file is over { $most } MiB, which is more than an export can be.

## Voices

page_settings_voices = Voices
page_settings_voices_about = Lessons say their words in this device’s own voices.
page_settings_no_voices = This device has no voice of its own, so lessons show their words.
page_settings_voice_language = Language
page_settings_voice = Voice
page_settings_voice_best = The best one for each list
page_settings_voice_none = None: show the words
page_settings_voice_named = { $name } ({ $tag })
page_settings_voice_hear = Hear it
page_settings_voice_missing = This device could not say the word. Its voice may have to be installed.
page_settings_voice_silent = That voice made no sound. It may have to be installed in this device’s settings.

## How long the browser keeps what is saved

page_settings_lasts_safari =
    Safari deletes all of this after seven days on which you use it without a visit here. A page on
    the home screen is spared, but its storage is separate: export here, and import there.
page_settings_lasts_home_screen =
    On the home screen, this is kept until you remove Guesswork. Safari’s storage is separate: to
    bring over what you did there, export it there and import it here.
page_settings_lasts_until_cleared =
    This browser has agreed to keep all of this until you clear its data.
page_settings_lasts_until_full =
    This browser may delete all of this when the device is short of room, or when its data is cleared.
page_settings_play_as = Play as { $name }
