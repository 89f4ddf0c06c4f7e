maxent <- function(data, ..., scale = NULL, temperature = NULL) {
  options <- c(list(...), variation_options(data, scale, temperature))
  result <- do.call(harmonia, c(list("fit", data, fitted = !is.null(options$input)), options))
  new_fit("harmonia_maxent", result, data, options, result$data$tokens)
}

regress <- function(formula, data, ...) {
  formula <- stats::as.formula(formula)
  options <- list(
    formula = deparse1(formula),
    levels = level_flags(data, predictor_names(formula)),
    ...
  )
  result <- do.call(harmonia, c(list("regress", data, fitted = TRUE), options))
  new_fit("harmonia_regression", result, data, options, result$rows)
}

compare <- function(data, ..., scale = NULL, temperature = NULL) {
  options <- c(list(...), variation_options(data, scale, temperature))
  result <- do.call(harmonia, c(list("compare", data), options))
  trials <- lapply(result$trials, function(trial) c(trial["sigma"], trial$heldOut))
  new_tables(
    sets = as_frame(result$sets),
    tests = as_frame(result$tests),
    models = as_frame(result$models),
    cross_validation = as_frame(c(result$crossValidation, trials)),
    notes = notes(result)
  )
}

variation_options <- function(data, scale, temperature) {
  covariates <- sub("^.*~", "", c(scale, temperature))
  used <- unlist(lapply(covariates, function(text) all.vars(str2lang(text))))
  list(scale = scale, temperature = temperature, levels = level_flags(data, used))
}

# These make some of the estimates meaningless, so a script must not pass over them.
serious <- c("not-converged", "unbounded", "confounded", "no-standard-errors", "variance-unidentified")

new_fit <- function(class, result, data, options, observations) {
  for (each in result$diagnostics) {
    if (each$kind %in% serious) warning(each$message, call. = FALSE)
  }
  fit <- list(result = result, data = data, options = options, observations = observations)
  structure(fit, class = c(class, "harmonia_fit"))
}

# The command keeps no model between calls, so it fits again. One seed gives one result.
refit_with <- function(command, object, newdata) {
  options <- object$options
  options[c("bootstrap", "resample", "drop_one", "save", "report", "tables", "predictions")] <- NULL
  do.call(harmonia, c(list(command, object$data, new_data = newdata), options))
}
