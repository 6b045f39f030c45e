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
page_settings_playing_as = Playing as { $name }.
