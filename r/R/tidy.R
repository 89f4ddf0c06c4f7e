# A row for each record, and a column for each field that holds one value. Null becomes NA.
as_frame <- function(records, key = NULL) {
  if (length(records) == 0) return(NULL)
  cells <- unlist(unname(records), recursive = FALSE)
  fields <- unique(names(cells)[!vapply(cells, is.list, NA, USE.NAMES = FALSE)])
  columns <- lapply(fields, function(field) values(lapply(records, `[[`, field)))
  names(columns) <- tolower(gsub("([A-Z])", "_\\1", fields))
  if (!is.null(key)) columns <- c(stats::setNames(list(names(records)), key), columns)
  list2DF(columns)
}

values <- function(items) {
  items[lengths(items) == 0] <- NA
  unlist(items, use.names = FALSE)
}

notes <- function(result) as_frame(result$diagnostics)

new_tables <- function(...) structure(Filter(Negate(is.null), list(...)), class = "harmonia_tables")

print.harmonia_tables <- function(x, ...) {
  for (name in setdiff(names(x), "notes")) {
    cat("$", name, "\n", sep = "")
    print(x[[name]], row.names = FALSE, digits = 4)
    cat("\n")
  }
  for (message in x$notes$message) writeLines(strwrap(paste("Note:", message), exdent = 2))
  invisible(x)
}

coefficient_table <- function(result) {
  if (is.null(result$weights)) return(as_frame(result$coefficients, "term"))
  as_frame(Map(function(weight, error, interval) {
    list(estimate = weight, standardError = error, low = interval$low, high = interval$high)
  }, result$weights, result$standardErrors, result$intervals), "term")
}

# Calls `rows` for each group of random effects, and stacks the data frames that it returns.
by_group <- function(result, rows) {
  frames <- Map(function(name, group) {
    found <- rows(group)
    if (!is.null(found)) cbind(group = name, found)
  }, names(result$randomEffects), result$randomEffects)
  do.call(rbind, unname(frames))
}

spread_rows <- function(group) {
  own <- list(`(Intercept)` = group$intercepts, `(Candidates)` = group$candidates)
  sds <- c(lapply(own[lengths(own) > 0], function(effects) group), group$slopes)
  data.frame(effect = names(sds), sd = values(lapply(sds, `[[`, "sd")))
}

correlation_rows <- function(group) {
  as_frame(lapply(group$correlations, function(pair) {
    list(effect = pair$between[[1]], with = pair$between[[2]], correlation = pair$correlation)
  }))
}

random_effects <- function(fit) {
  by_group(fit$result, function(group) {
    named <- function(effects, name) {
      lapply(effects, function(each) list(level = each$level, effect = c(each$form, name)[1], estimate = each$estimate))
    }
    slopes <- Map(named, lapply(group$slopes, `[[`, "estimates"), names(group$slopes))
    as_frame(c(named(c(group$intercepts, group$candidates), "(Intercept)"), do.call(c, unname(slopes))))
  })
}

# The user's rows, with columns added under names that they do not have.
with_columns <- function(data, added) {
  names(added) <- make.unique(c(names(data), names(added)), sep = "_")[-seq_along(data)]
  data[names(added)] <- added
  data
}
