harmonia <- function(command, data = NULL, ...) {
  folder <- tempfile("harmonia")
  dir.create(folder)
  on.exit(unlink(folder, recursive = TRUE))
  options <- Filter(Negate(is.null), list(...))
  if (length(options) > sum(nzchar(names(options)))) stop("Every option needs a name.", call. = FALSE)

  subjects <- if (is.data.frame(data)) list(data = data) else as.list(data)
  labels <- if (is.null(names(subjects))) paste0("data", seq_along(subjects)) else names(subjects)
  files <- unlist(Map(as_file, subjects, file.path(folder, make.unique(make.names(labels)))))
  flags <- unlist(Map(function(name, value) {
    as_flags(name, if (is.data.frame(value)) as_file(value, file.path(folder, paste0(name, ".csv"))) else value)
  }, names(options), options))
  if (is.data.frame(data)) flags <- c("--encoding=utf-8", "--decimal=point", flags)

  program <- harmonia_program()
  if (!harmonia_available()) {
    stop("The harmonia command was not found. Install it, or set HARMONIA_COMMAND to its path.", call. = FALSE)
  }
  arguments <- enc2utf8(c(program[-1], command, flags, "--json", "--", files))
  # Passed on as bytes, so that IPA survives in any locale.
  Encoding(arguments) <- "unknown"
  streams <- file.path(folder, c(".result", ".messages"))
  status <- system2(program[1], shQuote(arguments), stdout = streams[1], stderr = streams[2])
  tidy_paths <- function(text) gsub(paste0(folder, "/"), "", text, fixed = TRUE)
  if (status != 0) stop(tidy_paths(sub("^error: ", "", read_text(streams[2]))), call. = FALSE)
  jsonlite::fromJSON(tidy_paths(read_text(streams[1])), simplifyVector = FALSE)
}

harmonia_available <- function() {
  program <- harmonia_program()
  nzchar(Sys.which(program[1])) && all(file.exists(program[-1]))
}

harmonia_program <- function() {
  path <- path.expand(Sys.getenv("HARMONIA_COMMAND", "harmonia"))
  if (endsWith(path, ".js")) c("node", path) else path
}

read_text <- function(path) {
  paste(readLines(path, encoding = "UTF-8", warn = FALSE), collapse = "\n")
}

# The = keeps a value such as -er from being read as a flag.
as_flags <- function(name, value) {
  flag <- gsub("[_.]", "-", name)
  if (isTRUE(value)) return(paste0("--", flag))
  if (isFALSE(value)) return(if (flag == "predictions") "--no-predictions")
  if (length(value) > 0) paste0("--", flag, "=", as_text(value))
}

# Numbers keep every digit.
as_text <- function(values) {
  if (!is.numeric(values)) return(enc2utf8(as.character(values)))
  values <- as.double(values)
  text <- sprintf("%.15g", values)
  inexact <- which(suppressWarnings(as.double(text)) != values)
  text[inexact] <- sprintf("%.17g", values[inexact])
  text
}

as_file <- function(data, path) {
  if (!is.data.frame(data)) return(path.expand(data))
  quoted <- function(text) paste0('"', gsub('"', '""', text, fixed = TRUE), '"')
  cells <- Map(function(column, name) {
    if (NCOL(column) > 1 || is.list(column)) {
      stop("The column ", name, " has more than one value in a row.", call. = FALSE)
    }
    ifelse(is.na(column), "NA", quoted(as_text(column)))
  }, data, names(data))
  header <- paste(quoted(enc2utf8(names(data))), collapse = ",")
  writeLines(c(header, do.call(paste, c(unname(cells), sep = ","))), path, useBytes = TRUE)
  path
}

# A file does not say that 1, 2 and 3 are a factor, nor in what order its levels come.
level_flags <- function(data, used) {
  columns <- if (is.data.frame(data)) data[intersect(names(data), used)]
  factors <- lapply(Filter(function(x) is.factor(x) || is.character(x), columns), as.factor)
  if (any(vapply(factors, function(x) is.ordered(x) || !is.null(attr(x, "contrasts")), NA))) {
    warning("Each level of a factor is compared with its first. Other contrasts are not used.", call. = FALSE)
  }
  unlist(Map(function(name, column) {
    paste0(name, "=", jsonlite::toJSON(enc2utf8(levels(column))))
  }, names(factors), factors), use.names = FALSE)
}

# The variables of a formula, but for those that only group its random effects.
predictor_names <- function(formula) {
  if (!is.call(formula)) return(all.vars(formula))
  operator <- deparse(formula[[1]])
  if (operator == "I") return(all.vars(formula))
  parts <- if (operator %in% c("|", "||")) list(formula[[2]]) else as.list(formula)[-1]
  unique(unlist(lapply(parts, predictor_names)))
}
