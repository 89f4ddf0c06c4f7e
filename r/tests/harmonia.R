library(harmonia)
close_to <- function(a, b, within = 1e-4) length(a) == length(b) && all(abs(a - b) < within)

set.seed(1)
trials <- expand.grid(speaker = sprintf("%02d", 1:20), word = c(letters[1:10], "\u0283i", 'a,"b'), style = factor(3:1, 3:1))
trials$long <- as.integer(trials$word) %% 2
trials$one <- 1
odds <- -0.5 + 1.5 * trials$long + rnorm(20)[trials$speaker] + 0.3 * as.integer(trials$style)
trials$said <- ifelse(runif(nrow(trials)) < plogis(odds), "more", "-er")

# A regression is glm's, with the factor's own order of levels.
ours <- regress(said == "more" ~ long + style, trials)
theirs <- glm(said == "more" ~ long + style, binomial, trials)
stopifnot(
  identical(names(coef(ours)), names(coef(theirs))),
  close_to(coef(ours), coef(theirs)),
  close_to(c(AIC(ours), BIC(ours)), c(AIC(theirs), BIC(theirs))),
  close_to(summary(ours)$coefficients$standard_error, sqrt(diag(vcov(theirs)))),
  close_to(predict(ours)$predicted, fitted(theirs)),
  close_to(predict(ours, trials[1:3, ])$predicted, fitted(theirs)[1:3])
)

# With two candidates, a mixed grammar is the mixed regression. Names come back exactly.
reading <- list(trials, input = "word", outcome = "said", columns = c("one@more", "long@-er"), negative = TRUE)
grammar <- do.call(maxent, c(reading, random = "speaker", scale = "one@more ~ style"))
mixed <- regress(said == "more" ~ long + style + (1 | speaker), trials)
rows <- predict(grammar)
stopifnot(
  identical(names(coef(grammar))[1:3], c("one@more", "long@-er", "one@more \u00d7 style=2")),
  close_to(coef(grammar) * c(-1, 1, -1, -1), coef(mixed), 1e-3),
  close_to(logLik(grammar), logLik(mixed)),
  attr(logLik(grammar), "df") == 5,
  close_to(sqrt(2) * summary(grammar)$random$sd, summary(mixed)$random$sd, 1e-3),
  setequal(random_effects(grammar)$level, trials$speaker),
  identical(names(rows), c(names(trials), "candidate", "predicted")),
  nrow(merge(rows, data.frame(candidate = "-er"))) == nrow(trials),
  close_to(rows$predicted[rows$candidate == "more"], predict(mixed)$predicted, 1e-3),
  all(levels(trials$word) %in% vapply(grammar$result$predictions, `[[`, "", "input"))
)

# A known speaker keeps their effects, and a new one has none.
new <- data.frame(speaker = c("01", "new"), word = "a", style = "3", long = 1, one = 1, note = c("x", "y"))
rows <- predict(grammar, new)
stopifnot(
  identical(rows$note, c("x", "x", "y", "y")),
  close_to(rows$predicted[rows$candidate == "more"], predict(mixed, new)$predicted, 1e-3),
  close_to(predict(mixed, new)$predicted, c(predict(mixed)$predicted[1], plogis(sum(coef(mixed)[1:2]))), 1e-3)
)

compared <- do.call(compare, c(reading, without = "long@-er", cluster = "none"))
stopifnot(close_to(compared$tests$chi_square, drop1(glm(said == "more" ~ long, binomial, trials), test = "LRT")$LRT[2], 1e-3))

refused <- tryCatch(regress(said ~ stress, trials), error = conditionMessage)
stopifnot(grepl('"stress", which the table does not have', refused))
