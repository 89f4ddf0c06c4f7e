\name{summary.harmonia_fit}
\alias{summary.harmonia_fit}
\alias{coef.harmonia_fit}
\alias{logLik.harmonia_fit}
\alias{nobs.harmonia_fit}
\alias{predict.harmonia_maxent}
\alias{predict.harmonia_regression}
\alias{random_effects}
\title{What a fit says}
\description{Estimates, predictions and random effects. Names are exactly those of the data.}
\usage{
\method{summary}{harmonia_fit}(object, ...)
\method{coef}{harmonia_fit}(object, ...)
\method{logLik}{harmonia_fit}(object, ...)
\method{nobs}{harmonia_fit}(object, ...)
\method{predict}{harmonia_maxent}(object, newdata = NULL, ...)
\method{predict}{harmonia_regression}(object, newdata = NULL, ...)
random_effects(fit)
}
\arguments{
\item{object, fit}{From \code{\link{maxent}} or \code{\link{regress}}.}
\item{newdata}{Rows to predict. Their speakers and words may be new. The model is fitted again.}
\item{\dots}{Not used.}
}
\value{
\code{summary} returns a list of data frames: \code{coefficients}, \code{fit} and, where the model has
them, \code{temperature}, \code{random}, \code{correlations}, \code{tests}, \code{bootstrap} and
\code{notes}.

\code{predict} returns your rows and columns with a probability, \code{predicted}. For a grammar,
each row comes once for each \code{candidate}. A new speaker or word is a typical one in
\code{predicted}, and \code{average} is the mean over all those that it might be.

\code{random_effects} returns each level's likeliest effects.
}
