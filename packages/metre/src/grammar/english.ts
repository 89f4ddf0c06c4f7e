/** The default grammar. scripts/metre/build-weights.ts rewrites its weights. */
export const ENGLISH = `
metre iambic: feet ws sw wws s; tails w ww
metre trochaic: feet sw s sww ws; upbeats w ww
metre anapestic: feet wws ws s wwws; tails w ww
metre dactylic: feet sww sw s swww; upbeats w ww

# Stress
Stress in W: W stressed = 0.77
Secondary stress in W: W secondary -monosyllable = 0.42
Peak in W: W peak -function-word = 0.00
Peak in W, not after a pause: W peak -after-pause = 0.00
Rise into W: W above-previous -after-pause = 0.00
Fall from W: W above-next -before-pause = 0.00
Stress in W before a pause: W stressed before-pause = 0.52
Stress in W, not beside a stress: W stressed -after-stress -before-stress = 0.32
Stress in a double W: (Wws)|(wWs)|(sWw)|(swW) stressed -compound = 0.81
Peak in a double W: (Wws)|(wWs)|(sWw)|(swW) peak -function-word = 0.06
No stress in S: S unstressed -monosyllable = 1.27
Trough in S: S trough unstressed = 0.04
Secondary trough in S: S trough secondary = 0.08
Rise from S: S below-next -before-pause = 0.21
Fall into S: S below-previous -after-pause = 0.45

# Function words
Article in S: S article = 1.68
Preposition in S: S preposition monosyllable = 1.15
Conjunction in S: S conjunction monosyllable = 1.27
Possessive in S: S possessive = 2.22
Pronoun in S: S pronoun monosyllable = 0.64
Auxiliary in S: S auxiliary monosyllable = 1.10
Light word in S: S light monosyllable = 0.73
Light word in W: W light monosyllable = 0.71
End of a compound in S: S compound monosyllable = 1.16

# Iambic and trochaic feet
Initial inversion: iambic (Sw) initial = 0.58
Inversion after a pause: iambic (Sw) after-pause -initial = 2.07
Inversion within a phrase: iambic (Sw) -after-pause = 3.29
Final inversion: iambic (sW) final = 2.11
Inversion of a monosyllable: iambic (Sw) monosyllable = 0.87
Inversion without a fall: iambic (Sw) -above-next = 2.19
Headless iamb: iambic (S) initial = 0.89
Missing syllable in an iamb: iambic (S) -initial = 3.18
Extra syllable in an iamb: iambic (Wws) = 2.05
Feminine ending: iambic tail(W)|tail(Ww) = 1.81
Upbeat to a trochee: trochaic upbeat = 1.63
Inverted trochee: trochaic (Ws) = 4.65
Extra syllable in a trochee: trochaic (Sww) = 3.38
Missing syllable in a trochee: trochaic (S) -final = 4.19
Full final trochee: trochaic (sW)|(swW) final = 0.26

# Anapestic and dactylic feet
Short first anapest: anapestic (Ws) initial = 0.00
Short anapest: anapestic (Ws) -initial = 1.99
Headless anapest: anapestic (S) initial = 0.82
Bare beat for an anapest: anapestic (S) -initial = 3.76
Tail to an anapest: anapestic tail(W)|tail(Ww) = 1.50
Upbeat to a dactyl: dactylic upbeat = 2.27
Short dactyl: dactylic (sW) -final = 1.27
Bare beat for a dactyl: dactylic (S) -final = 4.04
Short final dactyl: dactylic (sW)|(S) final = 0.09
Three syllables in W: anapestic|dactylic (Wwws)|(Swww) = 4.64
Double tail: tail(Ww) = 1.80
Word in a tail: tail monosyllable -pronoun = 1.29

# Pronunciation
Second pronunciation: variant = 1.19
Short form: short-form = 0.87
Syncope: syncope = 1.87
Glide: glide = 1.12
Vowels run together: hiatus = 2.07
Slurred consonant: slur = 2.79
Contracted ending: contraction = 2.77
Elision between words: elision = 3.29
Vowel drawn out: diaeresis = 1.97
Silent ending sounded: sounded-ending = 2.56
`;
