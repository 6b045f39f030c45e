## When the browser cannot save

page_saving_trouble = { $trouble ->
    [full] Not saved: this browser has no room left. New work is lost when this tab closes, unless you export it.
   *[closed] Not saved: this browser’s storage cannot be opened. New work is lost when this tab closes, unless you export it.
}
page_saving_export = Export
page_saving_again = Everything is saved now.
# Stands where a screen would have said that something is saved.
page_saving_not_saved = This could not be saved. Keep this tab open to finish it.
page_saving_import_undone = { $trouble ->
    [full] Nothing was imported: this browser has no room for that file. What was here is unchanged.
   *[closed] Nothing was imported: this browser could not save it. What was here is unchanged.
}

## Printing

page_saving_safari_prints = Safari prints a long test’s heading on its first page only, and before version 18.2 uses margins of its own.

## Phones

# What a screen reader may say between a tap and the next screen.
page_saving_wait = One moment
