"""What commands take: flags, fields, and the server, file or store to work on."""
