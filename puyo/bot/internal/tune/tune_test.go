package main

import (
	"math/rand/v2"
	"testing"

	"github.com/tilefall/tilefall/puyo"
	"github.com/tilefall/tilefall/puyo/bot/internal/fight"
	"github.com/tilefall/tilefall/puyo/bot/internal/network"
)

// This holds the real numbers and the integers together: what the model learns, the network must answer.
func TestLearningBringsTheNetworkCloserToTheTargets(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	m, weights, p := new(model), new(network.Weights), &player{random: random, network: *network.Learned(), lambda: 0.6, pairs: 1, width: 1}
	p.playRound(false)
	m.randomize(random)
	miss := func() (sum float64) {
		m.round(weights)
		weights.Install(&p.network)
		for _, s := range p.samples {
			off := float64(s.features.Value(&p.network)) - float64(s.target)
			sum += off * off
		}
		return sum
	}
	before := miss()
	m.weigh(p.samples)
	for _, i := range random.Perm(len(p.samples)) {
		m.learn(&p.samples[i], 0.005)
	}
	if after := miss(); after > before/4 {
		t.Errorf("the squared error goes from %g to %g", before, after)
	}
}

func TestSeeingMorePairsPlaysBetter(t *testing.T) {
	total := func(pairs, width int) (sum int) {
		p := &player{random: rand.New(rand.NewPCG(1, 0)), network: *network.Learned(), pairs: pairs, width: width}
		p.playRound(false)
		for _, score := range p.scores {
			sum += score
		}
		return sum
	}
	if blind, planned := total(1, 1), total(3, 3); planned < blind*5/4 {
		t.Errorf("turns of three pairs score %d in all, and turns of one %d", planned, blind)
	}
}

func TestANewJudgeLearnsTheVerdictsOfSomeMatches(t *testing.T) {
	random, learner := rand.New(rand.NewPCG(1, 0)), new(adam)
	var verdicts []verdict
	for range 5 {
		verdicts = append(verdicts, selfMatch(&fight.Search{Brain: fight.Learned()}, random, new(matchTally))...)
	}
	miss := func() (sum float32) {
		for _, v := range verdicts {
			off := fight.Chance(learner.judge.Odds(&v.facts, new(fight.Sums))) - v.chance
			sum += off * off
		}
		return sum
	}
	firstJudge(&learner.judge, random)
	before := miss()
	for range 100 {
		for i := range verdicts {
			learner.add(&verdicts[i])
		}
		learner.step(0.01)
	}
	if after := miss(); !(after < before/2) {
		t.Errorf("the squared error goes from %g to %g", before, after)
	}
}

// The built-in curves must be those that the tuner would teach.
func TestTheCurvesAgreeWithTheirLessons(t *testing.T) {
	const lessons = 1500
	c := &climber{random: rand.New(rand.NewPCG(1, 0)), brain: fight.Learned()}
	var field puyo.Field
	var said, shown fight.Curve
	for range lessons {
		l := c.climb(&field)
		for k, value := range c.brain.Curve(&l.sight) {
			said[k], shown[k] = said[k]+value/lessons, shown[k]+l.target[k]/lessons
		}
	}
	for k := range fight.Second + 1 {
		if off := said[k] - shown[k]; off*off > 0.015*0.015 || shown[k] == 0 {
			t.Errorf("place %d: the mean is %.3f, and that of the lessons %.3f", k, said[k], shown[k])
		}
	}
}
