### A file that cannot be read as text.

# $cause is one or more whole sentences.
file-line = Line { $line }: { $cause }
file-save-as-text = Save the file as UTF-8 text.
file-mixed = Can’t read the file: it is not all in one encoding. { file-save-as-text }
file-mixed-named = Can’t read { $name }: it is not all in one encoding. { file-save-as-text }
file-not-text = This is not text, or is UTF-16 with no byte-order mark. { file-save-as-text }
file-long-line = A line has at most { $most ->
    [one] { $most } character
   *[other] { $most } characters
  }.
