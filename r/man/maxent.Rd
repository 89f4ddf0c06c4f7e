\name{maxent}
\alias{maxent}
\alias{regress}
\alias{compare}
\title{Fit and compare grammars and regressions}
\description{
\code{maxent} fits a MaxEnt grammar to tableaux or trials, as \command{harmonia fit} does.
\code{regress} fits a logistic regression, with a formula as in \pkg{lme4}.
\code{compare} compares sets of constraints.
}
\usage{
maxent(data, ..., scale = NULL, temperature = NULL)
regress(formula, data, ...)
compare(data, ..., scale = NULL, temperature = NULL)
}
\arguments{
\item{data}{A data frame or the path of a file. \code{compare} also takes a named list of them.}
\item{\dots}{The command's options, such as \code{input}, \code{outcome}, \code{columns},
\code{random} and \code{drop_one}. See \code{\link{harmonia}}.}
\item{scale}{Weights that change with a column, such as \code{"Max ~ style"}.}
\item{temperature}{A column that sharpens or flattens the whole grammar.}
\item{formula}{A formula. Its variables must be columns of \code{data}.}
}
\details{Each level of a factor is compared with its first level.}
\value{
\code{maxent} and \code{regress} return a fit, for \code{\link{summary.harmonia_fit}} and the other
methods. \code{compare} returns a list of data frames.
}
\examples{
counts <- data.frame(word = c("mist", "missed"), suffix = 0:1, one = 1, kept = c(10, 30), deleted = c(30, 10))
if (harmonia_available()) {
  maxent(counts, input = "word", count = "kept,deleted", columns = c("one@kept", "suffix@deleted"))
  regress(cbind(deleted, kept) ~ suffix, counts)
}
}
