## The teacher's guide, in the page. Buttons are named by their own messages

guide_set = 1. Set it
guide_set_words = Choose “{ page_homework_set }”. Open your word list, paste it, or take a pack, and
    tick the words that you want. Only a right first try earns a mark.
guide_set_send = Then copy the link, show the QR code on your projector, or save the file. Nobody needs
    an account, and each pupil gets it in their own language.
guide_set_file = If you opened Guesswork from your own computer and not from a website, send the file.
    Phones and school Chromebooks often refuse such files, so a link is the way there.
guide_do = 2. Your pupils do it
guide_do_start = Each pupil gives a name and starts. They can stop, and go on later on the same device.
    At the end they get a score, and a QR code and a link to hand in.
guide_do_shared = On a shared computer, each pupil is given a secret number, and presses
    “{ page_homework_next_pupil }” when done. Nobody else can open their work.
guide_back = 3. Get it back
guide_back_collect = Walk round with your phone’s camera, or open the links that pupils send. Or choose
    “{ page_homework_results }”, and paste whole e-mails. A result that comes twice counts once.
guide_back_read = You get each pupil’s score, and the words that most missed.
    “{ page_homework_set_missed }” makes the next homework.
guide_term = A class over a term
guide_term_register = Press “{ page_homework_add_class }” and paste its names. You then see who has not
    handed in, and every pupil across the weeks. Choose a name to join it to another.
guide_term_kept = Results stay in this browser until you delete them. An export takes them to another
    device.
guide_trust = What you can trust
guide_trust_about = The answers are in the link, so use this for practice, and paper for marks that
    matter. Anyone who has a pupil’s code can read their name and their misses.
