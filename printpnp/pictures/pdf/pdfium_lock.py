"""The lock that every use of pdfium holds, as it is not safe in threads."""

import threading

one_at_a_time = threading.RLock()
