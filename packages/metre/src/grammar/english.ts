/** The default grammar. scripts/metre/build-weights.ts rewrites its weights. */
export const ENGLISH = `
metre iambic: feet ws sw wws s; tails w ww
metre trochaic: feet sw s sww ws; upbeats w ww
metre anapestic: feet wws ws s wwws; tails w ww
metre dactylic: feet sww sw s swww; upbeats w ww

# Stress
Stress in W: W stressed = 0.84
Secondary stress in W: W secondary -monosyllable = 0.37
Peak in W: W peak -function-word = 0.00
Peak in W, not after a pause: W peak -after-pause = 0.00
Rise into W: W above-previous -after-pause = 0.05
Fall from W: W above-next -before-pause = 0.00
Stress in W before a pause: W stressed before-pause = 0.43
Stress in W, not beside a stress: W stressed -after-stress -before-stress = 0.37
Stress in a double W: (Wws)|(wWs)|(sWw)|(swW) stressed -compound = 0.72
Peak in a double W: (Wws)|(wWs)|(sWw)|(swW) peak -function-word = 0.02
No stress in S: S unstressed -monosyllable = 1.29
Trough in S: S trough unstressed = 0.05
Secondary trough in S: S trough secondary = 0.23
Rise from S: S below-next -before-pause = 0.29
Fall into S: S below-previous -after-pause = 0.51

# Function words
Article in S: S article = 1.72
Preposition in S: S preposition monosyllable = 1.08
Conjunction in S: S conjunction monosyllable = 1.19
Possessive in S: S possessive = 2.13
Pronoun in S: S pronoun monosyllable = 0.57
Auxiliary in S: S auxiliary monosyllable = 1.04
Light word in S: S light monosyllable = 0.71
Light word in W: W light monosyllable = 0.74
End of a compound in S: S compound monosyllable = 1.20

# Iambic and trochaic feet
Initial inversion: iambic (Sw) initial = 0.62
Inversion after a pause: iambic (Sw) after-pause -initial = 2.10
Inversion within a phrase: iambic (Sw) -after-pause = 3.30
Final inversion: iambic (sW) final = 2.11
Inversion of a monosyllable: iambic (Sw) monosyllable = 0.89
Inversion without a fall: iambic (Sw) -above-next = 2.19
Headless iamb: iambic (S) initial = 0.91
Missing syllable in an iamb: iambic (S) -initial = 3.21
Extra syllable in an iamb: iambic (Wws) = 1.97
Feminine ending: iambic tail(W)|tail(Ww) = 1.82
Upbeat to a trochee: trochaic upbeat = 1.60
Inverted trochee: trochaic (Ws) = 4.64
Extra syllable in a trochee: trochaic (Sww) = 3.40
Missing syllable in a trochee: trochaic (S) -final = 4.18
Full final trochee: trochaic (sW)|(swW) final = 0.27

# Anapestic and dactylic feet
Short first anapest: anapestic (Ws) initial = 0.00
Short anapest: anapestic (Ws) -initial = 1.99
Headless anapest: anapestic (S) initial = 0.84
Bare beat for an anapest: anapestic (S) -initial = 3.74
Tail to an anapest: anapestic tail(W)|tail(Ww) = 1.49
Upbeat to a dactyl: dactylic upbeat = 2.25
Short dactyl: dactylic (sW) -final = 1.27
Bare beat for a dactyl: dactylic (S) -final = 4.03
Short final dactyl: dactylic (sW)|(S) final = 0.11
Three syllables in W: anapestic|dactylic (Wwws)|(Swww) = 4.59
Double tail: tail(Ww) = 1.79
Word in a tail: tail monosyllable -pronoun = 1.26

# Pronunciation
Second pronunciation: variant = 1.15
Short form: short-form = 0.88
Syncope: syncope = 1.88
Glide: glide = 1.12
Vowels run together: hiatus = 2.06
Slurred consonant: slur = 2.78
Contracted ending: contraction = 2.83
Elision between words: elision = 3.30
Vowel drawn out: diaeresis = 1.88
Silent ending sounded: sounded-ending = 2.58
`;
