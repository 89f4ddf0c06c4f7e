coef.harmonia_fit <- function(object, ...) {
  table <- coefficient_table(object$result)
  stats::setNames(as.double(table$estimate), table$term)
}

logLik.harmonia_fit <- function(object, ...) {
  result <- object$result
  structure(result$logLikelihood, df = result$parameters, nobs = nobs(object), class = "logLik")
}

nobs.harmonia_fit <- function(object, ...) object$observations

summary.harmonia_fit <- function(object, ...) {
  result <- object$result
  new_tables(
    coefficients = coefficient_table(result),
    temperature = as_frame(result$temperature, "term"),
    random = by_group(result, spread_rows),
    correlations = by_group(result, correlation_rows),
    tests = as_frame(c(result$dropOne, result$variationTests), "term"),
    bootstrap = as_frame(c(result$bootstrap$weights, result$bootstrap$temperature), "term"),
    fit = data.frame(log_likelihood = result$logLikelihood, parameters = result$parameters, observations = nobs(object)),
    notes = notes(result)
  )
}

print.harmonia_fit <- function(x, ...) {
  print(summary(x))
  invisible(x)
}

predict.harmonia_regression <- function(object, newdata = NULL, ...) {
  if (is.null(newdata)) {
    data <- object$data
    added <- data.frame(predicted = values(object$result$fitted))
  } else {
    data <- newdata
    added <- as_frame(refit_with("regress", object, newdata)$predictions)
  }
  if (is.data.frame(data)) with_columns(data, added) else added
}

predict.harmonia_maxent <- function(object, newdata = NULL, ...) {
  if (is.null(newdata)) {
    result <- object$result
    return(candidate_rows(object$data, result$predictions, result$rowTableaux, "predicted"))
  }
  result <- refit_with("fit", object, newdata)
  candidate_rows(newdata, result$newPredictions, result$newRowTableaux, c("predicted", "average"))
}

# Each of the user's rows, once for each of its candidates. Tableaux have a row a candidate already.
candidate_rows <- function(data, predictions, tableaux, fields) {
  forms <- as_frame(predictions)
  if (is.null(tableaux) || !is.data.frame(data)) return(forms)
  own <- split(seq_len(nrow(forms)), forms$tableau)[as.character(values(tableaux))]
  rows <- data[rep(seq_len(nrow(data)), lengths(own)), , drop = FALSE]
  rownames(rows) <- NULL
  added <- forms[unlist(own), c("output", fields)]
  with_columns(rows, stats::setNames(added, c("candidate", fields)))
}
