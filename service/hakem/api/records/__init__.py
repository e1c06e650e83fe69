"""/v1/records: match files in, reports and other formats out."""
