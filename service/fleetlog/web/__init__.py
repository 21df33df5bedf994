"""Pages: the web app, the judge's report, and what an organiser prints."""
