"""One module for each page that has figures. Each fills a `page` with its claims."""
